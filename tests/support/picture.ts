import { Work } from '../../src/lib/app/analysis/work';
import { parseExperiment } from '../../src/lib/experiment/parse';
import { DEFAULT_SETTINGS } from '../../src/lib/features/picture/analysis/settings';
import { probe } from '../../src/lib/probes';

export const subjectOf = (model, changes = {}) => ({
	model: 'test',
	layers: model.architecture.layers,
	settings: { ...DEFAULT_SETTINGS, ...changes }
});

/** Runs what an analysis lacks until it lacks nothing, as the page does. */
export async function complete(model, analyse, ledger = new Map()) {
	for (;;) {
		const work = new Work(ledger, { files: {} });
		const value = analyse(work);
		const missing = work.stages.flatMap((stage) => stage.missing);
		if (missing.length === 0) return value;
		for (const unit of missing) {
			const request = unit.request();
			// The worker refuses an experiment that a file could not hold.
			parseExperiment(request.experiment ?? request);
			ledger.set(unit.key, { value: await probe(unit.probe)(model, request), backend: 'test' });
		}
	}
}
