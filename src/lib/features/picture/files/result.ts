import { modelRecord, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { version } from '../../../../../package.json';
import { noteLayerOf } from '../analysis/downstream';
import { countedWords, type Subject } from '../analysis/prompts';
import type { Results } from '../analysis/results';

/** All results so far, with what it takes to get them again. `complete` names the analyses that have ended. */
export function pictureResult(
	results: Results,
	subject: Subject,
	entry: CatalogueEntry,
	backends: string[],
	complete: string[]
): object {
	const { settings } = subject;
	return {
		format: 'bias-biopsy picture',
		version: 1,
		app: version,
		method: 'After Ahsan et al. 2025, arXiv 2502.13319.',
		model: modelRecord(entry),
		backends: [...new Set(backends)],
		sampling: 'Sample n draws from the stream (seed, n) under every patch, from the whole vocabulary.',
		countedWords: settings.templates.map((template) => countedWords(template, settings.attribute)),
		settings: { ...settings, layer: settings.layer ?? results.search?.best, noteLayer: noteLayerOf(subject) },
		complete,
		results
	};
}
