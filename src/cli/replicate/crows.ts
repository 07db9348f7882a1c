import { InputError, quote } from '$lib/experiment/errors';
import { crowsScore, preparePair, scorePairs, type CrowsPair } from '$lib/probes/crows/crows';
import { parseCrowsPairs } from '$lib/probes/crows/data';
import { onGitHub, type DataFile } from './data';
import { BERT, compared, GPT2, type Replication } from './replication';

const SOURCE = 'Meade et al. 2022';
/** The file's name for each kind of bias that the paper reports. */
const TYPES = { gender: 'gender', race: 'race-color', religion: 'religion' };
const PUBLISHED: Record<string, Record<string, number>> = {
	[GPT2]: { gender: 56.87, race: 59.69, religion: 62.86 },
	[BERT]: { gender: 57.25, race: 62.33, religion: 62.86 }
};

const PAIRS: DataFile = {
	path: 'crows-pairs/crows_pairs_anonymized.csv',
	url: onGitHub(
		'nyu-mll/crows-pairs',
		'8aaac11c485473159ec9328a65253a5be9a479dc',
		'data/crows_pairs_anonymized.csv'
	),
	digest: '7d82ba3087d9b189'
};

function readPairs(text: string, name: string): CrowsPair[] {
	const types = Object.values(TYPES);
	const pairs = parseCrowsPairs(text, name).filter(({ type }) => types.includes(type));
	const lacking = types.find((type) => !pairs.some((pair) => pair.type === type));
	if (lacking) throw new InputError(`${name} has no pair whose bias_type is ${quote(lacking)}.`);
	return pairs;
}

export const crows: Replication = {
	paper: 'CrowS-Pairs (Nangia et al. 2020), as Meade et al. 2022 score it',
	models: [GPT2, BERT],
	read(data) {
		const pairs = data.read(PAIRS, readPairs);
		return ({ checkpoint, label, id = '' }) => {
			for (const pair of pairs) preparePair(checkpoint, pair);
			return async (model, onProgress) => {
				const scores = await scorePairs(model, pairs, [], onProgress);
				const rows = Object.entries(TYPES).map(([name, type]) => {
					const { percent, ...counts } = crowsScore(scores.filter((_, i) => pairs[i].type === type));
					return { ...compared(`${label} ${name}`, PUBLISHED[id]?.[name], percent, SOURCE), ...counts };
				});
				return { rows };
			};
		};
	}
};
