import { max, sum } from 'd3';

/** The log of the sum of probabilities that are given as logs, without underflow. */
export function logSumExp(values: number[]): number {
	const top = max(values) ?? -Infinity;
	return top + Math.log(sum(values, (value) => Math.exp(value - top)));
}
