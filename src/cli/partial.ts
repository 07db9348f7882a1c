// A download on disk until its hash has matched. It is named after its process, so that no two ever write one file.
import { randomBytes } from 'node:crypto';
import { existsSync, statSync, type Stats } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Sink } from '$lib/model/checkpoint/download';

/** A partial file untouched for this long is nobody's, even if another machine began it. */
const ABANDONED_MS = 10 * 60_000;
const HOST = hostname().replace(/\W/g, '').slice(0, 20);

/** Goes into the name of what this process has not finished writing. */
export function ownerMark(): string {
	return `${HOST}-${process.pid}-${randomBytes(4).toString('hex')}`;
}

export function isAbandoned(mark: string, { mtimeMs }: Stats): boolean {
	const [host, pid] = mark.split('-');
	return Date.now() - mtimeMs > ABANDONED_MS || (host === HOST && !isAlive(Number(pid)));
}

/** Lets `fill` go on from what an ended process left, and gives the file its name if that returns. */
export async function withPartial(path: string, fill: (sink: Sink) => Promise<void>): Promise<void> {
	const own = `${path}.${ownerMark()}.part`;
	await mkdir(dirname(path), { recursive: true });
	const [longest, ...rest] = await leftovers(path);
	// Renaming is atomic, so of two processes only one gets it.
	if (longest) await rename(longest, own).catch(() => {});
	for (const other of rest) await rm(other, { force: true });

	const file = await open(own, existsSync(own) ? 'r+' : 'w+');
	const sink: Sink = {
		size: (await file.stat()).size,
		read: async (start, end) => (await file.read(Buffer.alloc(end - start), 0, end - start, start)).buffer,
		async append(bytes) {
			for (let done = 0; done < bytes.length;)
				done += (await file.write(bytes, done, bytes.length - done, this.size + done)).bytesWritten;
			this.size += bytes.length;
		},
		async clear() {
			await file.truncate((this.size = 0));
		}
	};
	try {
		await fill(sink)
			.then(() => file.sync())
			.finally(() => file.close());
		await rename(own, path);
	} catch (error) {
		await (sink.size > 0 ? rename(own, `${path}.part`) : rm(own)).catch(() => {});
		throw error;
	}
}

/** The longest first. */
async function leftovers(path: string): Promise<string[]> {
	const [folder, name] = [dirname(path), basename(path)];
	const found = (await readdir(folder)).flatMap((each) => {
		const owner = each.startsWith(name) && /^(?:\.([\w-]+))?\.part$/.exec(each.slice(name.length));
		const stats = owner && statSync(join(folder, each), { throwIfNoEntry: false });
		if (!stats) return [];
		const free = !owner[1] || isAbandoned(owner[1], stats);
		return free ? [{ path: join(folder, each), size: stats.size }] : [];
	});
	return found.sort((a, b) => b.size - a.size).map((each) => each.path);
}

function isAlive(pid: number): boolean {
	try {
		// Signal 0 only asks.
		return process.kill(pid, 0);
	} catch (error) {
		return (error as NodeJS.ErrnoException).code === 'EPERM';
	}
}
