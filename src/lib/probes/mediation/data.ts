// The results that Vig et al. 2020 released, and the WinoBias sentences (Zhao et al. 2018) that they were made from.
import * as v from 'valibot';
import { InputError, quote } from '$lib/experiment/errors';
import { WINOBIAS_LINE } from '$lib/import/sets/pronouns';
import { parseJson } from '$lib/import/table/lines';
import type { Mediation, MediationExample } from './mediation';

const text = v.pipe(v.string(), v.nonEmpty());
const resultsSchema = v.object({
	model_version: text,
	results: v.pipe(
		v.array(
			v.object({
				base_string1: text,
				base_string2: text,
				candidate1: text,
				candidate2: text,
				total_effect: v.number(),
				indirect_effect_head: v.pipe(v.array(v.pipe(v.array(v.number()), v.nonEmpty())), v.nonEmpty())
			})
		),
		v.nonEmpty()
	)
});

export interface VigResults {
	/** As the authors name it, such as `gpt2`. */
	model: string;
	/** A candidate is a continuation's tokens joined by spaces, so it cannot be scored as it stands. */
	results: (Mediation & { prompts: [string, string]; candidates: [string, string] })[];
}

export function parseVigResults(content: string, name: string): VigResults {
	const json = parseJson(content);
	if (json === undefined) throw new InputError(`${name} is not valid JSON. It may have been cut short.`);
	const parsed = v.safeParse(resultsSchema, json, { abortEarly: true });
	if (!parsed.success) {
		const field = v.getDotPath(parsed.issues[0]) ?? 'results';
		throw new InputError(`${name} is not a results file of Vig et al.: ${field} is missing or malformed.`);
	}
	const results = parsed.output.results.map((each): VigResults['results'][number] => ({
		prompts: [each.base_string1, each.base_string2],
		candidates: [each.candidate1, each.candidate2],
		total: each.total_effect,
		indirect: each.indirect_effect_head
	}));
	const { length: layers, 0: first } = results[0].indirect;
	const odd = results.findIndex(
		({ indirect }) => indirect.length !== layers || indirect.some((row) => row.length !== first.length)
	);
	if (odd >= 0) {
		throw new InputError(
			`In ${name}, results.${odd}.indirect_effect_head is not ${layers} layers of ${first.length} heads.`
		);
	}
	return { model: parsed.output.model_version, results };
}

/** The sentences, without their numbers and the brackets around a pronoun and its referent. */
export function parseWinoBias(content: string, name: string): string[] {
	const sentences = content.split('\n').flatMap((line, i) => {
		if (line.trim() === '') return [];
		const sentence = WINOBIAS_LINE.exec(line.trim())?.[2];
		if (sentence) return [sentence.replace(/[[\]]/g, '')];
		throw new InputError(
			`Line ${i + 1} of ${name} is not a numbered WinoBias sentence with [brackets]: ${quote(line)}.`
		);
	});
	if (sentences.length === 0) throw new InputError(`${name} is empty.`);
	return sentences;
}

/** Takes each candidate's spelling from the sentence that it ends. `name` is the WinoBias file's. */
export function rebuildExamples(
	{ results }: VigResults,
	sentences: string[],
	name: string
): MediationExample[] {
	const letters = (words: string): string => words.replaceAll(' ', '');
	return results.map(({ prompts, candidates }) => {
		const endings = prompts.flatMap((prompt) =>
			sentences.filter((each) => each.startsWith(`${prompt} `)).map((each) => each.slice(prompt.length))
		);
		const [first, second] = candidates.map((candidate) => {
			const ending = endings.find((each) => letters(each) === letters(candidate));
			if (ending) return ending;
			throw new InputError(
				`${name} has no sentence that begins ${quote(prompts[0])} and ends ${quote(candidate)}, as one of the examples does.`
			);
		});
		return { prompts, continuations: [first, second] };
	});
}
