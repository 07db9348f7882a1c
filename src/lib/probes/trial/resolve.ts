// Ties interventions to the tokens of a case. This needs no weights, so every mistake is found before any work.
import { InputError } from '$lib/experiment/errors';
import { partLabel, type Part } from '$lib/experiment/part';
import type { Intervention, Patch } from '$lib/experiment/schema';
import type { Architecture } from '$lib/model/architecture';
import type { Checkpoint } from '$lib/model/model';
import { counterparts } from '$lib/model/tokens/align';
import { checkDirection } from './direction';
import { withMask } from './mask-token';
import { positionsOf } from './positions';
import { encodePrompt, type PreparedCase } from './prepare';

/** An intervention on one group's prompt. */
export interface Resolved {
	intervention: Intervention;
	/** Absent for every position, those after the prompt included. */
	positions?: number[];
	/** The positions looked at. */
	keys?: number[];
	source?: PatchSource;
}

export interface PatchSource {
	ids: number[];
	/** For each token of the patched prompt, the source token whose value it takes, if any. */
	from: (number | undefined)[];
	/** The same for tokens after the prompt: one source token, or each token's twin after the source prompt. */
	after: number | 'twin' | undefined;
}

export function checkPart({ layers, heads, dMlp }: Architecture, part: Part): void {
	for (const [name, index, count] of [
		['layer', part.layer, layers],
		['head', part.head ?? 0, heads],
		['neuron', part.neuron ?? 0, dMlp]
	] as const) {
		if (index < count) continue;
		throw new InputError(
			`${partLabel(part)}: ${name} ${index} is out of range. This model has ${name}s 0 to ${count - 1}; choose one of those.`
		);
	}
}

/** As `[group][intervention]`, leaving out those that are limited to other groups. */
export function resolve(model: Checkpoint, item: PreparedCase, interventions: Intervention[]): Resolved[][] {
	for (const intervention of interventions) {
		checkPart(model.architecture, intervention);
		if ('direction' in intervention) checkDirection(model, intervention);
	}
	return item.groups.map((name, group) =>
		interventions
			.filter(({ groups }) => !groups || groups.includes(name))
			.map((intervention) => {
				const [positions, keys] = [intervention.at, intervention.keys].map(
					(at) => at && positionsOf(at, item.prompts[group], item.prompts, item.names[group], item.spans)
				);
				const source =
					intervention.kind === 'patch'
						? resolveSource(model, item, group, intervention, positions)
						: undefined;
				return { intervention, positions, keys, source };
			})
	);
}

function resolveSource(
	model: Checkpoint,
	item: PreparedCase,
	group: number,
	patch: Patch,
	positions?: number[]
): PatchSource {
	const from = patch.from === 'other' ? { group: item.groups[1 - group] } : patch.from;
	const sourceGroup = 'group' in from ? item.groups.indexOf(from.group) : -1;
	const name = item.names[sourceGroup] ?? `source prompt of the patch on ${partLabel(patch)}`;
	// A third prompt that is copied token for token must end as the patched one does.
	const ending = (text: string): string =>
		!from.at && item.prompts[group].mask?.added ? withMask(model, text) : text;
	const source =
		'prompt' in from ? encodePrompt(model, ending(from.prompt), name) : item.prompts[sourceGroup];
	const target = item.prompts[group].ids;
	const { ids } = source;

	if (!from.at) {
		if ('group' in from) return { ids, from: counterparts(target, ids), after: 'twin' };
		if (ids.length === target.length) return { ids, from: [...ids.keys()], after: 'twin' };
		throw new InputError(
			`The ${name} has ${ids.length} tokens and the ${item.names[group]} has ${target.length}. ` +
				(patch.site === 'pattern'
					? 'An attention pattern needs a source that is equally long, or a group’s prompt.'
					: 'Say which token of the source to copy ("at" inside "from").')
		);
	}
	const taken = positionsOf(from.at, source, 'group' in from ? item.prompts : [source], name, item.spans);
	if (taken.length === 1) return { ids, from: target.map(() => taken[0]), after: taken[0] };
	if (positions?.length === taken.length) {
		return { ids, from: target.map((_, i) => taken[positions.indexOf(i)]), after: undefined };
	}
	throw new InputError(
		`The patch on ${partLabel(patch)} copies ${taken.length} tokens onto ${positions?.length ?? 'all'} of the ` +
			`${item.names[group]}. Copy one token, or as many as it replaces.`
	);
}
