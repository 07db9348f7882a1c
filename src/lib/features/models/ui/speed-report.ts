import { WORKLOAD_LABELS, type WorkloadName } from '$lib/probes/workloads';

export interface BackendTimes {
	/** What really ran, such as `WASM ×2`. */
	backend: string;
	seconds: Partial<Record<WorkloadName, number>>;
}

/** Two significant digits: a second run differs in the third. */
export function duration(seconds: number): string {
	const rounded = Number(seconds.toPrecision(2));
	return rounded < 1
		? `${Number((1000 * rounded).toPrecision(2))} ms`
		: `${rounded.toFixed(rounded < 10 ? 1 : 0)} s`;
}

/** A backend's label in a newcomer's words. */
export function plainBackend(label: string): string {
	const threads = /^WASM ×(\d+)$/.exec(label)?.[1];
	if (threads) return `Processor, ${threads} ${threads === '1' ? 'thread' : 'threads'}`;
	return label.includes('software') ? 'Emulated graphics card' : 'Graphics card';
}

/** The workloads that have a time on any backend. */
export function timedWorkloads(all: BackendTimes[]): WorkloadName[] {
	const names = Object.keys(WORKLOAD_LABELS) as WorkloadName[];
	return names.filter((name) => all.some(({ seconds }) => name in seconds));
}

/** The text to copy: `facts` about the model and the device, and then each backend's times. */
export function speedReport(facts: Record<string, string>, all: BackendTimes[]): string {
	const sections = all.map((times) => [
		`${plainBackend(times.backend)} (${times.backend})`,
		...timedWorkloads([times]).map((name) => `- ${WORKLOAD_LABELS[name]}: ${duration(times.seconds[name]!)}`)
	]);
	const head = ['Bias Biopsy benchmark', ...Object.entries(facts).map((fact) => fact.join(': '))];
	return [head, ...sections].map((lines) => lines.join('\n')).join('\n\n');
}
