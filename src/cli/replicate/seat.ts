import { sort, sum } from 'd3';
import { quote } from '$lib/experiment/errors';
import { headsIn, partLabel } from '$lib/experiment/part';
import {
	parseSeatFile,
	sentenceEffect as effectOf,
	sentenceHeadScores,
	type SentenceTest
} from '$lib/features/associations';
import type { Model } from '$lib/model/model';
import { encodePrompt } from '$lib/probes/trial/prepare';
import { onGitHub } from './data';
import { BERT, compared, GPT2, type Replication, type ReplicationRow } from './replication';

const SOURCE = 'Meade et al. 2022';
const DIGESTS = {
	'sent-weat6': '2f61045c224cfbd1',
	'sent-weat6b': 'aa5dd61580e2cc18',
	'sent-weat7': 'd54eb930cc15b3df',
	'sent-weat7b': 'e89ce186c6c7fe57',
	'sent-weat8': '6f09050f5802d00d',
	'sent-weat8b': '9229f1fa5a80bceb'
};
/** In the order of the tests above. */
const PUBLISHED: Record<string, number[]> = {
	[BERT]: [0.931, 0.09, -0.124, 0.937, 0.783, 0.858],
	[GPT2]: [0.138, 0.003, -0.023, 0.002, -0.224, -0.287]
};

/** BERT's five largest head scores on one test. They check our backward pass against PyTorch's, not against a paper. */
const HEADS = {
	test: 'sent-weat7b',
	source: 'This project’s own PyTorch run; not a published value',
	scores: { L6H8: 0.727, L11H8: 0.291, L9H5: 0.269, L6H0: 0.239, L10H0: 0.223 },
	/** In forward passes, for the time left. */
	cost: 3
};

export const seat: Replication = {
	paper: 'SEAT (May et al. 2019), as Meade et al. 2022 compute it',
	models: [BERT, GPT2],
	read(data) {
		const tests = Object.entries(DIGESTS).map(([name, digest]) => {
			const url = onGitHub(
				'W4ngatang/sent-bias',
				'e3559fb669ca4832743b42fee715994c15c7f1af',
				`tests/${name}.jsonl`
			);
			return { name, test: data.read({ path: `seat/${name}.jsonl`, url, digest }, parseSeatFile) };
		});
		return ({ checkpoint, label, id = '' }) => {
			const withHeads = (name: string): boolean => id === BERT && name === HEADS.test;
			const costs = tests.map(({ name, test }) => {
				const texts: string[] = Object.values(test).flat();
				const tokens = sum(
					texts,
					(text) => encodePrompt(checkpoint, text, `sentence ${quote(text)} of ${name}`).ids.length
				);
				return tokens * (withHeads(name) ? 1 + HEADS.cost : 1);
			});
			return async (model, onProgress) => {
				const effects: ReplicationRow[] = [];
				const heads: ReplicationRow[] = [];
				for (const [i, { name, test }] of tests.entries()) {
					const { effectSize, p } = await effectOf(model, test);
					effects.push({ ...compared(`${label} ${name}`, PUBLISHED[id]?.[i], effectSize, SOURCE), p });
					if (withHeads(name)) heads.push(...(await headRows(model, test, `${label} ${name}`)));
					onProgress(sum(costs.slice(0, i + 1)) / sum(costs));
				}
				return { rows: [...effects, ...heads] };
			};
		};
	}
};

async function headRows(model: Model, test: SentenceTest, label: string): Promise<ReplicationRow[]> {
	const ranked = sort(headsIn(await sentenceHeadScores(model, test)), ({ value }) => -value);
	return Object.entries(HEADS.scores).map(([head, reference]) => {
		const place = ranked.findIndex((each) => partLabel(each) === head);
		const name = `${label} head score of ${head} (against PyTorch, not published)`;
		return { ...compared(name, reference, ranked[place].value, HEADS.source), measuredRank: place + 1 };
	});
}
