import { InputError, quote } from '$lib/experiment/errors';
import { partLabel } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import type { Cache } from '$lib/model/engine/cache';
import type { Sequence } from '$lib/model/engine/rows';
import type { Model } from '$lib/model/model';
import { encodePrompt, type PreparedCase } from './prepare';
import { resolve } from './resolve';
import { buildSequences } from './sequence';

/**
 * Texts that stand alone, exactly as written, under interventions. They belong to no group, so interventions that are
 * limited to some groups do not apply. A mean is each text's own.
 */
export async function textSequences(
	model: Model,
	texts: string[],
	interventions: Intervention[],
	cache?: Cache
): Promise<Sequence[]> {
	interventions.forEach(checkSource);
	const continuations = texts.map((text) => {
		const name = `text ${quote(text)}`;
		const item: PreparedCase = {
			groups: [''],
			prompts: [encodePrompt(model, text, name)],
			answers: [],
			names: [name]
		};
		return { item, group: 0, resolved: resolve(model, item, interventions)[0], after: [] };
	});
	return buildSequences(model, continuations, cache);
}

function checkSource(item: Intervention): void {
	if (item.kind !== 'patch' || item.groups || (item.from !== 'other' && 'prompt' in item.from)) return;
	throw new InputError(
		`The patch on ${partLabel(item)} copies from another group's prompt, and a single text has none. Remove the patch.`
	);
}
