export { ALTERNATIVES, ARMS } from './analysis/arms';
export { audit, DEFAULTS, shownArms, textsOf, type Report } from './analysis/audit';
export { effectOf } from './analysis/effect';
export type { Settings } from './analysis/section';
export { unsettled, verdictOf } from './analysis/verdict';
export { STATES } from './analysis/words';
export { figuresOf, REPORT_WIDTH } from './figures';
export { auditHtml } from './files/html';
export { auditResult } from './files/result';
