export { diffSteps, exitCodeOf, gate, matchSteps, matchValue, renderComment, validate } from '../bundle/index.js';
