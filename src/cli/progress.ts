const WIDTH = 24;

/** A bar on standard error. In a log, where a line cannot be redrawn, it prints each tenth. */
export function progressBar(label: string): (fraction: number, detail?: string) => void {
	const { stderr } = process;
	let shown = -1;
	return (fraction, detail = '') => {
		const step = Math.floor(fraction * (stderr.isTTY ? 200 : 10));
		if (step === shown) return;
		shown = step;
		const bar = '#'.repeat(Math.floor(fraction * WIDTH)).padEnd(WIDTH, '.');
		const line = `${label} [${bar}] ${Math.floor(fraction * 100)}% ${detail}`.trimEnd();
		stderr.write(stderr.isTTY ? `\r${line}\x1b[K${fraction < 1 ? '' : '\n'}` : `${line}\n`);
	};
}

/** Where work that the commands share with the library says how it is going. A library must not print. */
export interface Reporter {
	note(text: string): void;
	progress: typeof progressBar;
}

export const TERMINAL: Reporter = { note: (text) => console.error(text), progress: progressBar };
