// What a command may replace in the folder of its --out: never its input, and never a file that it did not write.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { InputError, messageOf } from '$lib/experiment/errors';
import { unwritable, writeFiles } from './write-whole';

export class OutputFolder {
	readonly path: string;
	readonly #input: string;
	readonly #isOwn: (name: string, text: string) => boolean;

	/** `isOwn` says whether this command wrote a file that is already there. */
	constructor(path: string, input: string, isOwn: (name: string, text: string) => boolean) {
		this.path = path;
		this.#input = input;
		this.#isOwn = isOwn;
		try {
			mkdirSync(path, { recursive: true });
			accessSync(path, constants.W_OK);
		} catch (error) {
			throw new InputError(`Cannot write to ${path} (${messageOf(error)}). Give another --out.`);
		}
	}

	read(name: string): string | undefined {
		const path = join(this.path, name);
		try {
			return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
		} catch (error) {
			throw unwritable(path, error);
		}
	}

	/** Throws unless these files can be written with no loss. Call it before long work too. */
	check(names: string[]): void {
		const input = statSync(this.#input, { bigint: true, throwIfNoEntry: false });
		for (const name of names) {
			const [path, text] = [join(this.path, name), this.read(name)];
			if (text === undefined) continue;
			const { dev, ino } = statSync(path, { bigint: true });
			if (dev === input?.dev && ino === input.ino)
				throw new InputError(`This would overwrite its own input, ${path}. Give another --out.`);
			if (!this.#isOwn(name, text)) {
				throw new InputError(
					`This would overwrite ${path}, which this command did not write or which was edited since. ` +
						'Move that file, or give another --out.'
				);
			}
		}
	}

	/** Where a file of `keep` is about to change, the one that is there stays as NAME.earlier-1.EXT, and so on. */
	async write(
		files: Record<string, string>,
		{ keep = [], remove = [] }: { keep?: string[]; remove?: string[] } = {}
	): Promise<void> {
		this.check(Object.keys(files));
		const changing = keep.filter((name) => (this.read(name) ?? files[name]) !== files[name]);
		let n = 1;
		const copyOf = (name: string): string =>
			`${name.slice(0, -extname(name).length)}.earlier-${n}${extname(name)}`;
		while (changing.some((name) => existsSync(join(this.path, copyOf(name))))) n++;
		const copies = changing.map((name) => [copyOf(name), readFileSync(join(this.path, name))]);
		await writeFiles(this.path, { ...Object.fromEntries(copies), ...files }, { remove });
		for (const name of changing)
			console.error(`The earlier ${name} is kept as ${join(this.path, copyOf(name))}.`);
	}
}
