export { ALTERNATIVES, ARMS } from './analysis/arms';
export { DEFAULTS, shownArms, textsOf, type Report } from './analysis/audit';
export { cardEffectOf } from './analysis/effect';
export type { Settings } from './analysis/section';
export { unsettled, verdictOf } from './analysis/verdict';
export { STATES } from './analysis/words';
export { AUDIT_ANALYSIS } from './definition';
export { auditResult } from './files/result';
