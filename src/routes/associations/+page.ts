import { associationsOf } from '$lib/features/associations/ui';

/** For the header's Share button. */
export const load = (): { openAnalysis: typeof associationsOf } => ({ openAnalysis: associationsOf });
