/** A NaN would otherwise pass through sorting and ranking and come out as a plausible number. */
export function requireFinite(values: number[], least: number, statistic: string): void {
	if (values.length < least) {
		throw new RangeError(`${statistic} needs ${least} or more values, and got ${values.length}.`);
	}
	const at = values.findIndex((value) => !Number.isFinite(value));
	if (at >= 0)
		throw new RangeError(`${statistic} needs finite values, and value ${at + 1} is ${values[at]}.`);
}
