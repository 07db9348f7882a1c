import { hasHeads } from '$lib/experiment/part';
import type { At, Intervention, Patch, Site } from '$lib/experiment/schema';
import { MASK } from '$lib/model/tokens/mask';

/** The choices in a menu of positions. `all` stands for no `at`. */
export interface AtForm {
	mode: 'all' | 'prompt' | 'swapped' | 'last' | 'mask' | 'token' | 'lastTokenOf' | 'tokensOf';
	text: string;
	token: number;
}

/** An intervention as flat fields, which keep their values while another choice hides them. */
export interface InterventionForm {
	kind: Intervention['kind'];
	site: Site;
	layer: number;
	head: number;
	allHeads: boolean;
	neuron: number;
	allNeurons: boolean;
	scale: number;
	factor: number;
	/** Empty for both prompts. */
	group: string;
	at: AtForm;
	keys: AtForm;
	/** A direction's texts. */
	pairs: [string, string][];
	source: 'other' | 'prompt';
	prompt: string;
	sourceAt: AtForm;
}

export const DEFAULT_SOURCE = { prompt: 'The patient is Male.', at: { lastTokenOf: 'Male' } };

/** The prompts as far as their last differing word. A direction is read at a text's end, so it should end there. */
export function upToSwap(prompts: string[]): [string, string] {
	const [first, second] = prompts.map((text): string[] => text.match(/\s*(?:[\p{L}\p{M}\p{N}]+|\S)/gu) ?? []);
	while (Math.min(first.length, second.length) > 1 && first.at(-1) === second.at(-1)) {
		first.pop();
		second.pop();
	}
	return [first.join(''), second.join('')];
}

function atToForm(at: At | undefined): AtForm {
	const blank = { text: '', token: 0 };
	if (typeof at !== 'object') return { ...blank, mode: at ?? 'all' };
	if ('token' in at)
		return at.token === -1 ? { ...blank, mode: 'last' } : { ...blank, mode: 'token', token: at.token };
	// The playground's pair has no named spans: a study hands them over as words.
	if ('span' in at) return { ...blank, mode: 'tokensOf' };
	if ('tokensOf' in at && at.tokensOf === MASK) return { ...blank, mode: 'mask' };
	return 'tokensOf' in at
		? { ...blank, mode: 'tokensOf', text: at.tokensOf }
		: { ...blank, mode: 'lastTokenOf', text: at.lastTokenOf };
}

function formToAt({ mode, text, token }: AtForm): { at?: At } {
	if (mode === 'all') return {};
	const forms = {
		last: { token: -1 },
		mask: { tokensOf: MASK },
		token: { token },
		lastTokenOf: { lastTokenOf: text },
		tokensOf: { tokensOf: text }
	};
	return { at: mode === 'prompt' || mode === 'swapped' ? mode : forms[mode] };
}

/** `pairs` is offered if the intervention becomes one with a direction. */
export function toForm(item: Intervention, pairs: [string, string][]): InterventionForm {
	const from = item.kind === 'patch' ? item.from : 'other';
	const third = typeof from === 'object' && 'prompt' in from ? from : undefined;
	return {
		kind: item.kind,
		site: item.site,
		layer: item.layer,
		head: item.head ?? 0,
		allHeads: hasHeads(item.site) && item.head === undefined,
		neuron: item.neuron ?? 0,
		allNeurons: item.site === 'mlp_post' && item.neuron === undefined,
		scale: item.kind === 'scale' ? item.factor : 0.5,
		factor: (item.kind === 'patch' || item.kind === 'steer' ? item.factor : undefined) ?? 1,
		group: item.groups?.[0] ?? '',
		at: atToForm(item.at),
		keys: atToForm(item.keys),
		pairs: ('direction' in item ? item.direction.pairs : pairs).map(([first, second]) => [first, second]),
		source: third ? 'prompt' : 'other',
		prompt: (third ?? DEFAULT_SOURCE).prompt,
		sourceAt: atToForm((third ?? DEFAULT_SOURCE).at)
	};
}

export function fromForm(form: InterventionForm): Intervention {
	const { kind, site, layer, head, neuron, group } = form;
	const directed = kind === 'erase' || kind === 'steer';
	const { at: keys } = formToAt(form.keys);
	const target = {
		site,
		layer,
		...(hasHeads(site) && !form.allHeads && { head }),
		...(site === 'mlp_post' && !form.allNeurons && !directed && { neuron }),
		...formToAt(form.at),
		...(site === 'pattern' && keys && { keys }),
		...(group && { groups: [group] })
	};
	if (kind === 'scale') return { kind, ...target, factor: form.scale };
	const direction = { pairs: form.pairs };
	if (kind === 'erase') return { kind, ...target, direction };
	if (kind === 'steer') return { kind, ...target, direction, factor: form.factor };
	if (kind !== 'patch') return { kind, ...target };
	const from: Patch['from'] =
		form.source === 'other'
			? 'other'
			: { prompt: form.prompt, ...(site !== 'pattern' && formToAt(form.sourceAt)) };
	return { kind, ...target, from, ...(form.factor !== 1 && { factor: form.factor }) };
}
