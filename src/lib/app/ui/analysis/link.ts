// What a link to an analysis holds: the model, and the settings that differ from the page's defaults. Leaving the
// defaults out keeps most links short enough for a QR code.
import * as v from 'valibot';
import { openDocument, stamp, type Format } from '$lib/experiment/document';
import { InputError, quote } from '$lib/experiment/errors';
import { parseExperiment } from '$lib/experiment/parse';
import { fields } from '$lib/experiment/schema-parts';
import type { AnalysedModel, AnalysisDefinition } from '../../analysis/definition';
import { GROUPS } from '../../session/draft';
import { interventionsSchema, seenSchema } from '../../session/draft-schema';
import { mergePatchOf, withMergePatch } from './merge-patch';

export type Shareable<State> = Pick<
	AnalysisDefinition<State, unknown, unknown, string>,
	'saved' | 'defaults' | 'sharing' | 'underChanges'
>;

const schema = fields({
	analysis: v.string('must be text'),
	model: v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'), v.maxLength(500, 'is too long')),
	seen: seenSchema,
	interventions: interventionsSchema,
	state: v.looseObject({}, 'must be an object')
});
type Setup = v.InferOutput<typeof schema>;

const SETUP: Format<Setup> = { kind: 'setup', version: 1, schema };

export function setupDocument<State>(
	analysis: Shareable<State>,
	state: State,
	{ entry, interventions }: Pick<AnalysedModel, 'entry' | 'interventions'>
): unknown {
	const { saved, defaults, sharing } = analysis;
	// Through JSON, as it will travel, which has no way to write a number that was not filled in.
	const shared = JSON.parse(JSON.stringify({ ...defaults, ...sharing!.part(state) }));
	if (!v.is(saved.schema, shared))
		throw new InputError('A box on this page needs a number. Fill it in, then share the page again.');
	return stamp(SETUP, {
		analysis: saved.kind,
		model: entry.id,
		seen: { revision: entry.revision },
		interventions,
		state: mergePatchOf(defaults, shared) as Setup['state']
	});
}

export function readSetup<State>(
	analysis: Shareable<State>,
	input: unknown
): Omit<Setup, 'state'> & { state: State } {
	const { saved, defaults, sharing } = analysis;
	const setup = openDocument(SETUP, input);
	if (setup.analysis !== saved.kind)
		throw new InputError(`This is for the page ${quote(setup.analysis)}. Open it there.`);
	// Checks the changes against each other, as a draft's are.
	const { model, interventions } = setup;
	const pair = { groups: GROUPS, cases: [{ prompts: ['', ''] }], answers: ['a', 'b'] };
	parseExperiment({ version: 1, model, interventions, ...pair });
	const format = saved as Format<object>;
	const state = openDocument(saved, stamp(format, withMergePatch(defaults, setup.state) as object));
	return { ...setup, state: { ...defaults, ...sharing!.part(state) } };
}
