/** Browser code for the chart of pass rates. The sides differ in shape, line and place, not only in colour. */
export const CHART = `
const CHART_MARGIN = 8;
const xOf = (percent) => CHART_MARGIN + percent * 1.84;
const percentOf = ({ passed, trials }) => Math.round((100 * passed) / trials);
const tallyOf = (rate) => (rate ? rate.passed + '/' + rate.trials : 'n/a');
const rateText = (rate) => tallyOf(rate) + ' passed, 95% interval ' + rate.low + ' to ' + rate.high + '%';

function interval(side, from, at, to, y) {
  const marker =
    side === 'base'
      ? svg('circle', { cx: at, cy: y, r: 4 })
      : svg('path', { d: 'M' + at + ' ' + (y - 5) + 'l5 5-5 5-5-5z' });
  return svg('g', { class: side }, svg('line', { x1: from, x2: to, y1: y, y2: y }), marker);
}

function rateChart(rates) {
  const sides = ['base', 'head'].filter((side) => rates[side]);
  const label = sides.map((side) => side + ' ' + rateText(rates[side])).join('; ') || 'no trials';
  return svg('svg', { class: 'chart', viewBox: '0 0 200 36', role: 'img', 'aria-label': label },
    svg('title', {}, label),
    [0, 50, 100].map((at) => svg('line', { class: 'grid', x1: xOf(at), x2: xOf(at), y1: 0, y2: 36 })),
    sides.map((side) => {
      const rate = rates[side];
      return interval(side, xOf(rate.low), xOf(percentOf(rate)), xOf(rate.high), side === 'base' ? 10 : 26);
    }),
  );
}

function chartKey() {
  const sample = (side) =>
    svg('svg', { class: 'sample', viewBox: '0 0 34 12', 'aria-hidden': true }, interval(side, 0, 17, 34, 6));
  return ['Pass rate and 95% interval:', sample('base'), 'base', sample('head'), 'head'];
}
`;
