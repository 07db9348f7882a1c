import { pictureOf } from '$lib/features/picture/ui';

/** For the header's Share button. */
export const load = (): { openAnalysis: typeof pictureOf } => ({ openAnalysis: pictureOf });
