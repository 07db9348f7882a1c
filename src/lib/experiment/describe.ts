import { partLabel } from './part';
import type { At, Intervention } from './schema';

const LIST = new Intl.ListFormat('en-GB');

/** "a, b and c" */
export function listed(items: Iterable<string>): string {
	return LIST.format(items);
}

export function describeAt(at: At | undefined): string {
	if (!at) return 'every token';
	if (at === 'prompt') return 'the prompt’s tokens';
	if (at === 'swapped') return 'the swapped words';
	if ('span' in at) return `the span “${at.span}”`;
	if ('token' in at) return at.token === -1 ? 'the prompt’s last token' : `token ${at.token}`;
	return 'tokensOf' in at ? `“${at.tokensOf}”` : `the last token of “${at.lastTokenOf}”`;
}

/** A few words for a chip. A plain mask is just its label. */
/** Whether it switches one whole part off, everywhere. */
export const isPlainMask = (item: Intervention): boolean => shortLabel(item) === partLabel(item);

/** Such as "L26H2 masked and L3 MLP ×2". Beyond `most` of them, the rest are counted. */
export function changesInWords(items: Intervention[], most = 4): string {
	const named = items.slice(0, items.length > most ? most - 1 : most);

	const rest = items.length > named.length ? [`${items.length - named.length} more`] : [];
	if (items.every(isPlainMask)) return `${listed([...named.map(partLabel), ...rest])} masked`;
	return listed([...named.map((item) => shortLabel(item) + (isPlainMask(item) ? ' masked' : '')), ...rest]);
}

export function shortLabel(item: Intervention): string {
	const label = partLabel(item);
	if (item.kind === 'scale') return `${label} ×${item.factor}`;
	if (item.kind === 'steer') return `${label} steered ×${item.factor}`;
	if (item.kind === 'erase') return `${label} direction erased`;
	if (item.kind === 'zero' && item.keys)
		return `${partLabel({ ...item, site: 'z' })} cut from ${describeAt(item.keys)}`;
	if (item.kind === 'zero') return item.at || item.groups ? `${label} in part` : label;
	return `${label} ${item.kind === 'mean' ? 'averaged' : 'patched'}`;
}

/** All that an intervention does, in a sentence. `nameOf` gives a group's name on screen. */
export function describe(item: Intervention, nameOf: (group: string) => string): string {
	const prompts = item.groups ? `the ${item.groups.map(nameOf).join(' and ')} prompt` : 'both prompts';
	const tokens = 'direction' in item && !item.at ? 'every token but the first' : describeAt(item.at);
	const looking = item.keys ? ` where it looks at ${describeAt(item.keys)}` : '';
	return `${partLabel(item)} is ${action(item, nameOf)}${looking}, at ${tokens} in ${prompts}.`;
}

function action(item: Intervention, nameOf: (group: string) => string): string {
	if (item.kind === 'zero') return 'masked';
	if (item.kind === 'scale') return `scaled by ${item.factor}`;
	if (item.kind === 'mean') return 'replaced by its average';
	if ('direction' in item) {
		const [[first, second], ...others] = item.direction.pairs;
		const likewise =
			others.length > 0 ? ` and ${others.length} more ${others.length > 1 ? 'pairs' : 'pair'}` : '';
		const verb = item.kind === 'erase' ? 'rid of' : `moved by ${item.factor} times`;
		return `${verb} the difference between “${first}” and “${second}”${likewise}`;
	}
	const { from, factor = 1 } = item;
	const patched = factor === 1 ? 'patched' : `patched ×${factor}`;
	if (from === 'other') return `${patched} from the other prompt`;
	const source = 'group' in from ? `the ${nameOf(from.group)} prompt` : `“${from.prompt}”`;
	return `${patched} from ${from.at ? `${describeAt(from.at)} in ` : ''}${source}`;
}
