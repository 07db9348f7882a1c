import { totalBytes, type CatalogueEntry } from '../../model/checkpoint/catalogue';
import type { LoadProgress } from '../../worker/protocol';

export function megabytes(bytes: number): string {
	if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
	return `${bytes < 1e7 ? (bytes / 1e6).toFixed(1) : Math.round(bytes / 1e6)} MB`;
}

export function describeProgress(entry: CatalogueEntry, { stage, fraction }: LoadProgress): string {
	const total = totalBytes(entry) / 1e6;
	const amount = `${Math.round(fraction * total)} of ${Math.round(total)} MB`;
	return {
		server: `Fetching the model, ${amount}`,
		download: `Downloading the model, ${amount}`,
		prepare: 'Starting the model'
	}[stage];
}
