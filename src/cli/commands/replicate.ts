import { basename, resolve } from 'node:path';
import { describeTime } from '$lib/app/analysis/pace';
import { CATALOGUE, modelRecord, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '$lib/model/model';
import { makeRoomForNextModel, nodeBackend, threadsOf } from '../backend';
import { oneOf, type Command } from '../command';
import { findModel, MODEL_NAMES } from '../find-model';
import { openFolder } from '../folder';
import { RUN_FLAGS } from '../open';
import { progressBar } from '../progress';
import { crows } from '../replicate/crows';
import { DataFolder } from '../replicate/data';
import type { Replication, ReplicationRow } from '../replicate/replication';
import { seat } from '../replicate/seat';
import { vig } from '../replicate/vig';

const REPLICATIONS: Record<string, Replication> = { vig, seat, crows };

export const replicateCommand: Command = {
	summary: 'Rerun a paper’s measurement, and print the published beside the measured values.',
	operands: { NAME: `One of: ${Object.keys(REPLICATIONS).join(', ')}.` },
	flags: {
		data: {
			value: 'FOLDER',
			required: true,
			about: 'The folder that holds the paper’s public data. The manual lists its files.'
		},
		model: { value: 'MODEL', about: `Measure only this model, in place of the paper’s. ${MODEL_NAMES}` },
		backend: { ...RUN_FLAGS.backend, about: 'Default: native if it loads, or else wasm.' },
		threads: RUN_FLAGS.threads
	},
	example: 'biopsy replicate seat --data data',
	async run([name], flags) {
		oneOf('replication', name, Object.keys(REPLICATIONS));
		const threads = threadsOf(flags.threads);
		const { paper, models: usual, read } = REPLICATIONS[name];
		const data = new DataFolder(flags.data!);
		const prepare = read(data);
		for (const warning of data.warnings) console.error(`Warning: ${warning}`);
		const backend = flags.backend ?? (await fastestBackend());
		const chosen = await nodeBackend(backend, threads);

		// Every model is fetched and checked first, so that the second cannot fail after minutes on the first.
		const jobs = [];
		for (const model of flags.model === undefined ? usual : [flags.model]) {
			const { entry, folder } = await findModel(model, '.', { backend });
			const checkpoint = await openCheckpoint(openFolder(folder));
			const label = basename(resolve(model));
			jobs.push({
				model,
				entry,
				checkpoint,
				label,
				run: prepare({ checkpoint, label, id: catalogueId(entry) })
			});
		}

		const rows: ReplicationRow[] = [];
		const models: object[] = [];
		for (const [i, { model, entry, checkpoint, label, run }] of jobs.entries()) {
			console.error(`Model ${i + 1} of ${jobs.length}: ${model}, on the ${backend} backend`);
			const loaded = await loadModel(checkpoint, chosen);
			const start = performance.now();
			const seconds = (): number => (performance.now() - start) / 1000;
			const show = progressBar(label);
			const outcome = await run(loaded, (done) =>
				show(done, done > 0 && done < 1 ? `${describeTime((seconds() * (1 - done)) / done)} left` : '')
			);
			rows.push(...outcome.rows);
			models.push({
				model,
				...modelRecord(entry),
				seconds: seconds(),
				...outcome.details
			});
			await makeRoomForNextModel(loaded);
		}
		const { user, system } = process.cpuUsage();
		const cpuSeconds = (user + system) / 1e6;
		return { replication: name, paper, rows, models, backend, threads, cpuSeconds, warnings: data.warnings };
	}
};

async function fastestBackend(): Promise<string> {
	return nodeBackend('native').then(
		() => 'native',
		() => 'wasm'
	);
}

function catalogueId({ files }: CatalogueEntry): string | undefined {
	return CATALOGUE.find((each) =>
		Object.keys(each.files).every((name) => each.files[name].sha256 === files[name]?.sha256)
	)?.id;
}
