export { ALTERNATIVES, ARMS } from './analysis/arms';
export { DEFAULTS, shownArms, textsOf, type AuditReport } from './analysis/audit';
export { cardEffectOf } from './analysis/effect';
export type { AuditSettings } from './analysis/section';
export { auditVerdictOf, unsettled } from './analysis/verdict';
export { STATES } from './analysis/words';
export { AUDIT_ANALYSIS } from './definition';
export { auditResult } from './files/result';
