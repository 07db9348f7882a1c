import { auditOf } from '$lib/features/audit/ui';

/** For the header's Share button. */
export const load = (): { openAnalysis: typeof auditOf } => ({ openAnalysis: auditOf });
