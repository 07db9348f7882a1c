import { studiedModel } from '$lib/features/study/ui';

/** A reload must not put another model under a study that is half done. */
export const load = (): { firstModel: typeof studiedModel } => ({ firstModel: studiedModel });
