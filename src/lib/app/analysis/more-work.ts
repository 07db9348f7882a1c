import type { Stage } from './work';

/**
 * Call it before an edit, and its result after. That says whether the edit has given these stages work that they did
 * not lack before. Only then must their step wait to be started again, or each keystroke would start minutes of work.
 */
export function watchForMoreWork(stages: () => Stage[]): () => boolean {
	const lacking = (): string[] => stages().flatMap(({ missing }) => missing.map(({ key }) => key));
	const before = new Set(lacking());
	return () => lacking().some((key) => !before.has(key));
}
