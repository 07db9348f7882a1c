import { totalBytes, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { LoadProgress } from '$lib/worker/protocol';
import { describeTime } from '../analysis/pace';

export function megabytes(bytes: number): string {
	if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
	if (bytes < 1e5) return `${Math.ceil(bytes / 1e3)} kB`;
	return `${bytes < 1e7 ? (bytes / 1e6).toFixed(1) : Math.round(bytes / 1e6)} MB`;
}

export function describeProgress(
	entry: CatalogueEntry,
	{ stage, fraction, secondsLeft }: LoadProgress
): string {
	const total = totalBytes(entry) / 1e6;
	const left = secondsLeft ? `, ${describeTime(secondsLeft)} left` : '';
	const amount = `${Math.round(fraction * total)} of ${Math.round(total)} MB${left}`;
	return {
		server: `Server is fetching, ${amount}`,
		tab: `Another tab is downloading, ${amount}`,
		copy: `Copying, ${amount}`,
		download: `Downloading, ${amount}`,
		prepare: 'Starting the model'
	}[stage];
}
