const THEME = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --inset: #f1f3f6; --line: #d3d8df; --text: #1b2028; --muted: #566070;
  --accent: #0b5cc4; --good: #14692f; --bad: #b3202c; --warn: #7d5400; --broken: #6b35b8;
  --good-fill: #e2f6e7; --bad-fill: #fdeaea; --warn-fill: #fdf3d3; --broken-fill: #f1e9fd;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --card: #171b22; --inset: #20262f; --line: #363e4a; --text: #e5e9ef; --muted: #a0aab8;
    --accent: #79b4ff; --good: #6fd68c; --bad: #ff9494; --warn: #eac35c; --broken: #cba9ff;
    --good-fill: #15301f; --bad-fill: #3a1b1f; --warn-fill: #352b10; --broken-fill: #2b2044;
  }
}
.PASS { --tone: var(--good); --fill: var(--good-fill); }
.FLAG { --tone: var(--warn); --fill: var(--warn-fill); }
.FAIL { --tone: var(--bad); --fill: var(--bad-fill); }
.ERROR { --tone: var(--broken); --fill: var(--broken-fill); }
`;

const PAGE = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.45 system-ui, sans-serif; }
main { max-width: 1280px; margin: auto; padding: 20px; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 24px 0 8px; font-size: 18px; }
h3 { margin: 0; font-size: 15px; }
h4 { margin: 0 0 3px; color: var(--muted); font-size: 12px; }
p, ul { margin: 6px 0; }
ul { padding-left: 20px; }
li { white-space: pre-wrap; }
a { color: var(--accent); }
code, kbd, .code, .diff, .patch { font: 13px/1.5 var(--mono); }
kbd { padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; }
pre { margin: 0; white-space: pre-wrap; }
summary, button, label { cursor: pointer; }
button, #search { padding: 5px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
button:disabled { opacity: .5; cursor: default; }
:focus-visible, input:focus-visible + span { outline: 2px solid var(--accent); outline-offset: 1px; }
.muted { color: var(--muted); font-size: 13px; font-weight: normal; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.banner { padding: 14px 20px; border-left: 6px solid var(--tone); border-radius: 8px; background: var(--fill); }
.banner .muted { margin: 2px 0; }
.verdict { color: var(--tone); }
.reasons { font-size: 16px; }
.card, #cases { border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.card { margin-bottom: 10px; padding: 12px 16px; }
.badge { padding: 2px 9px; border-radius: 12px; background: var(--fill); color: var(--tone); font-size: 12px; font-weight: 600; text-align: center; }
.scores { display: flex; flex-wrap: wrap; gap: 6px 28px; margin: 12px 0; }
dt { color: var(--muted); font-size: 12px; }
dd { margin: 0; font-weight: 600; }
`;

const DIFFS = `
.patch { width: 100%; margin: 8px 0; border: 1px solid var(--line); border-collapse: collapse; }
.patch td { padding: 0 6px; vertical-align: top; white-space: pre-wrap; }
.patch td:not(:last-child) { width: 1%; color: var(--muted); text-align: right; white-space: pre; }
.diff { overflow: hidden; border: 1px solid var(--line); border-radius: 6px; }
.diff div { padding: 1px 8px; white-space: pre-wrap; }
.added { background: var(--good-fill); }
.removed { background: var(--bad-fill); }
.changed { background: var(--warn-fill); }
mark { background: none; color: inherit; font-weight: bold; }
.tag { float: right; margin: 1px 0 1px 8px; padding: 0 8px; border-radius: 4px; background: var(--text); color: var(--card); font-size: 12px; }
`;

const CASES = `
.filters { display: flex; flex-wrap: wrap; gap: 8px; justify-content: space-between; }
#search { flex: 0 1 300px; min-width: 0; }
.choices { display: flex; flex-wrap: wrap; gap: 5px; }
.choices label { position: relative; }
.choices input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
.choices label > span { display: block; padding: 5px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); }
.choices :checked + span { border-color: var(--accent); box-shadow: inset 0 -3px var(--accent); }
@media (forced-colors: active) { .choices :checked + span { border-width: 3px; } }
.legend { display: flex; flex-wrap: wrap; gap: 2px 20px; margin: 12px 0 4px; padding-right: 13px; color: var(--muted); font-size: 13px; }
#shown { flex: auto; }
.axis { display: flex; justify-content: space-between; width: 200px; padding-left: 4px; }
.axis span { flex: 1; }
.axis :nth-child(2) { text-align: center; }
.axis :last-child { text-align: right; }
.chart { width: 200px; height: 36px; }
.sample { width: 34px; height: 12px; margin: 0 4px 0 10px; vertical-align: middle; }
.grid { stroke: var(--line); }
g.base { stroke: var(--muted); stroke-width: 1.5; fill: var(--card); }
g.base line { stroke-dasharray: 3 2; }
g.head { stroke: var(--accent); stroke-width: 2; fill: var(--accent); }
#cases > p { padding: 8px 16px; }
#pages { margin-top: 10px; }
.case + .case { border-top: 1px solid var(--line); }
.case > summary { display: grid; grid-template-columns: 10px 132px minmax(0, 1fr) auto 200px; gap: 2px 12px; align-items: center; padding: 6px 12px; border-radius: 7px; }
.case > summary:hover { background: var(--inset); }
.case > summary::-webkit-details-marker { display: none; }
.case > summary::before { width: 7px; height: 7px; border: solid var(--muted); border-width: 0 2px 2px 0; content: ''; rotate: -45deg; }
.case[open] > summary::before { rotate: 45deg; }
.title .muted, .step > summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.title .muted { display: block; }
.tallies { font: 12px/16px var(--mono); white-space: pre; }
.case > .body { padding: 0 16px 14px; }
.part { margin-top: 10px; }
.causes, .sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); gap: 0 12px; }
.side { display: grid; grid-row: span 2; grid-template: subgrid / minmax(0, 1fr); margin-top: 14px; padding: 10px 12px 4px; border: 1px solid var(--line); border-radius: 8px; }
.side-top { padding-bottom: 10px; border-bottom: 1px solid var(--line); }
.side-top p { margin-top: 0; }
.side label > span { padding: 2px 7px; font-size: 13px; }
.code, .answer, .halt { padding: 6px 8px; border-radius: 6px; background: var(--inset); }
.halt { background: var(--bad-fill); }
.prose { font: inherit; }
.step { margin-bottom: 4px; border: 1px solid var(--line); border-radius: 6px; }
.step > summary { padding: 3px 8px; }
.step > .body { padding: 0 8px 8px; }
.checks { margin: 0; padding: 0; }
.checks li { display: flex; gap: 7px; margin-bottom: 3px; }
.checks p { margin: 0; }
@media (max-width: 760px) {
  main { padding: 10px; }
  #search { flex-grow: 1; }
  .axis { margin-left: auto; }
  .case > summary { grid-template-columns: 10px minmax(0, 1fr) 200px; }
  .case > summary .badge { grid-column: 2 / -1; justify-self: start; }
  .title { grid-column: 2 / -1; }
  .tallies { grid-column: 2; }
  .case > .body { padding: 0 10px 10px; }
}
`;

export const STYLES = THEME + PAGE + DIFFS + CASES;
