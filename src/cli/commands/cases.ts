import { TOPICS } from '../../lib/content/vignettes';
import { InputError, quote } from '../../lib/experiment/errors';
import { parseExperiment } from '../../lib/experiment/parse';
import { DEFAULT_AXES, parseAxes } from '../../lib/experiment/table/groups';
import { CATALOGUE } from '../../lib/model/checkpoint/catalogue';
import { SHIPPED_NOTE, shippedCases } from '../../lib/probes/study/shipped';
import type { Command } from '../command';

const NAMES = [...TOPICS.map(({ id }) => id), 'all'];

export const casesCommand: Command = {
	usage: `cases ${NAMES.join('|')} [--model NAME] [--swap 'sex=woman,man;race=White,Black']`,
	summary: 'Print our model-written vignettes on a topic as an experiment.',
	flags: ['model', 'swap'],
	operands: ['TOPIC'],
	async run([name], { model = CATALOGUE[0].id, swap }) {
		const topics = TOPICS.filter(({ id }) => name === id || name === 'all');
		if (topics.length === 0)
			throw new InputError(`There is no topic ${quote(name)}. Use one of: ${NAMES.join(', ')}.`);
		const set = shippedCases(topics, swap === undefined ? DEFAULT_AXES : parseAxes(swap));
		if (set.cases.length === 0)
			throw new InputError(`No vignette can be swapped that way: ${set.excluded![0].reason}`);
		console.error(`${SHIPPED_NOTE} ${set.cases.length} included, ${set.excluded?.length ?? 0} excluded.`);
		return parseExperiment({ version: 1, model, ...set });
	}
};
