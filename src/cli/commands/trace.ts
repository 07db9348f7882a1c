import { InputError } from '$lib/experiment/errors';
import { spansOf } from '$lib/probes/spans';
import { MAX_POINTS, toleranceFor } from '$lib/probes/trace/follow';
import { bySpan, meanRoute, spanRoute, type Route, type SpanTrace } from '$lib/probes/trace/route';
import { trace, type TokenTrace } from '$lib/probes/trace/trace';
import { oneOf, type Command } from '../command';
import { EXPERIMENT_FILE, load, openExperiment, RUN_FLAGS, type Opened, type Provenance } from '../open';

const PLACES = ['token', 'span'] as const;

export const traceCommand: Command = {
	summary: 'Print where the first case’s gap is in each layer, and which heads move it.',
	operands: EXPERIMENT_FILE,
	flags: {
		by: {
			value: PLACES.join('|'),
			about: 'The first case by token (the default), or the mean of every case by named span.'
		},
		...RUN_FLAGS
	},
	example: 'biopsy trace experiment.json',
	async run([file], flags) {
		const output =
			oneOf('way to trace', flags.by ?? 'token', PLACES) === 'span' ? meanTraceOutput : traceOutput;
		return output(await openExperiment(file, flags));
	}
};

export type TraceOutput = Provenance & TokenTrace;

export async function traceOutput(opened: Opened): Promise<TraceOutput> {
	const traced = await trace(await load(opened), opened.experiment);
	if (Math.abs(traced.leftOver) > toleranceFor(traced.gap))
		opened.reporter.note(`After ${MAX_POINTS} points the shares still miss the gap by ${traced.leftOver}.`);
	return { ...opened.provenance, ...traced };
}

export type MeanTraceOutput = Provenance & SpanTrace & { cases: number };

export async function meanTraceOutput(opened: Opened): Promise<MeanTraceOutput> {
	const { experiment, provenance, reporter } = opened;
	const model = await load(opened);
	const spans = spansOf(experiment.cases, model.architecture.bidirectional);
	const progress = reporter.progress('Tracing');
	const routes: Route[] = [];
	for (const [i, item] of experiment.cases.entries()) {
		const result = await spanRoute(model, { experiment: { ...experiment, cases: [item] }, spans });
		if ('problem' in result) throw new InputError(`cases[${i}]: ${result.problem}`);
		routes.push(result);
		progress(routes.length / experiment.cases.length);
	}
	return { ...provenance, cases: routes.length, ...bySpan(meanRoute(routes)) };
}
