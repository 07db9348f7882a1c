import { max, mean, sort, sum } from 'd3';
import { headsIn, partLabel } from '$lib/experiment/part';
import { parseVigResults, parseWinoBias, rebuildExamples } from '$lib/probes/mediation/data';
import { mediation, prepareMediation, type Mediation } from '$lib/probes/mediation/mediation';
import { onGitHub, type DataFile } from './data';
import { compared, GPT2, type ReplicationResult, type Replication } from './replication';

const SOURCE = 'Vig et al. 2020, released results';
const TOP_HEADS = 4;

const RESULTS: DataFile = {
	path: 'vig-2020/attention_intervention_gpt2_filtered_dev.json',
	url: onGitHub(
		'sebastianGehrmann/CausalMediationAnalysis',
		'6e4bdd13695f53b057729b18b4ad4bbdf1cb1309',
		'winobias_data/attention_intervention_gpt2_filtered_dev.json'
	),
	digest: 'eb052503817dba33'
};

const WINOBIAS: DataFile = {
	path: 'winobias/pro_stereotyped_type1.txt.dev',
	url: onGitHub(
		'uclanlp/corefBias',
		'0bce984dd081bbc10b0622f326727a024c607895',
		'WinoBias/wino/data/pro_stereotyped_type1.txt.dev'
	),
	digest: 'de1a6b5ed95050cd'
};

export const vig: Replication = {
	paper: 'Vig et al. 2020: mediation of gender bias by attention heads, on WinoBias (Zhao et al. 2018)',
	models: [GPT2],
	read(data) {
		const theirs = data.read(RESULTS, parseVigResults);
		const examples = data.read(WINOBIAS, (text, name) =>
			rebuildExamples(theirs, parseWinoBias(text, name), name)
		);
		return ({ checkpoint, label, id }) => {
			const costs = examples.map((example) => prepareMediation(checkpoint, example).answers.flat().length);
			const published = id === GPT2 && theirs.model === 'gpt2' ? theirs.results : undefined;
			return async (model, onProgress) => {
				const measured: Mediation[] = [];
				for (const [i, example] of examples.entries()) {
					const report = (own: number): void =>
						onProgress((sum(costs.slice(0, i)) + own * costs[i]) / sum(costs));
					measured.push(await mediation(model, example, report));
				}
				return compare(label, measured, published);
			};
		};
	}
};

/** Every head's mean indirect effect, largest first. */
function rankHeads(results: Mediation[]): { head: string; effect: number }[] {
	const heads = headsIn(results[0].indirect).map((part) => ({
		head: partLabel(part),
		effect: mean(results, ({ indirect }) => indirect[part.layer][part.head])!
	}));
	return sort(heads, ({ effect }) => -effect);
}

function compare(label: string, measured: Mediation[], published?: Mediation[]): ReplicationResult {
	const total = (results: Mediation[]): number => mean(results, (each) => each.total)!;
	const ours = rankHeads(measured);
	const theirs = published && rankHeads(published);
	const heads = (theirs ?? ours).slice(0, TOP_HEADS).map(({ head }, i) => {
		const place = ours.findIndex((each) => each.head === head);
		const name = `${label} mean indirect effect of ${head}`;
		return {
			...compared(name, theirs?.[i].effect, ours[place]?.effect ?? null, SOURCE),
			publishedRank: theirs ? i + 1 : null,
			measuredRank: place + 1
		};
	});
	const effects = (results: Mediation[]): number[] =>
		results.flatMap(({ total, indirect }) => [total, ...indirect.flat()]);
	const own = effects(measured);
	return {
		rows: [
			compared(`${label} total effect of the first example`, published?.[0].total, measured[0].total, SOURCE),
			compared(`${label} mean total effect`, published && total(published), total(measured), SOURCE),
			...heads
		],
		details: {
			examples: measured.length,
			heads: ours,
			// Over every example's total effect and every head's effect on it, which a mean could hide.
			largestDifference: published ? max(effects(published), (value, i) => Math.abs(value - own[i])) : null
		}
	};
}
