// What `biopsy run --out` keeps and writes.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from 'svelte/server';
import { InputError, messageOf } from '../../lib/experiment/errors';
import { parseJson } from '../../lib/experiment/table/lines';
import { LIBRARIES, pythonScript, type Library } from '../../lib/export/python/script';
import { studyJobs } from '../../lib/export/study-scripts';
import { studyTables } from '../../lib/export/study-tables';
import type { Plan } from '../../lib/probes/study/confirmation';
import type { Report } from '../../lib/probes/study/study';
import { studyFigures } from '../../lib/ui/study/figures';
import Standalone from '../../lib/viz/figure/Standalone.svelte';
import { COLUMN_WIDTH, svgFile } from '../../lib/viz/figure/standalone';
import { scriptModel } from '../find-model';
import type { Opened } from '../open';

/** What earlier runs did here: their looks at the test half, and the files that they wrote. */
interface Memory {
	looks: Plan['look'][];
	files: string[];
}

export class OutputFolder {
	readonly path: string;
	readonly #memory: Memory;

	constructor(path: string) {
		this.path = path;
		try {
			mkdirSync(path, { recursive: true });
			accessSync(path, constants.W_OK);
		} catch (error) {
			throw new InputError(`Cannot write to ${path} (${messageOf(error)}). Give another folder with --out.`);
		}
		const file = join(path, 'runs.json');
		const known = existsSync(file) ? (parseJson(readFileSync(file, 'utf8')) as Partial<Memory>) : undefined;
		this.#memory = { looks: known?.looks ?? [], files: known?.files ?? [] };
	}

	get looks(): Plan['look'][] {
		return this.#memory.looks;
	}

	remember(changes: Partial<Memory>): void {
		writeFileSync(join(this.path, 'runs.json'), JSON.stringify(Object.assign(this.#memory, changes)));
	}

	write(result: object, report: Report, { entry, folder }: Opened): string[] {
		const files = new Map([['result.json', `${JSON.stringify(result)}\n`]]);
		for (const [name, make] of Object.entries(studyTables(report, entry))) files.set(name, make());
		for (const figure of studyFigures({ report, model: entry.title })) {
			const { body } = render(Standalone, { props: { figure, width: COLUMN_WIDTH } });
			files.set(`${figure.name}.svg`, svgFile(body));
		}
		const model = scriptModel({ entry, folder });
		for (const [name, make] of Object.entries(studyJobs(report, entry.revision))) {
			const job = make();
			for (const library of Object.keys(LIBRARIES) as Library[])
				files.set(
					`${name}_${library}.py`,
					pythonScript(library, { ...job, experiment: { ...job.experiment, model } }, entry.packOf)
				);
		}
		// An earlier run's figure must not pass for one of this run.
		for (const name of this.#memory.files) {
			if (!files.has(name) && /^\w+\.(svg|csv|py)$/.test(name))
				rmSync(join(this.path, name), { force: true });
		}
		for (const [name, text] of files) writeFileSync(join(this.path, name), text);
		this.remember({ files: [...files.keys()] });
		return [...files.keys()];
	}
}
