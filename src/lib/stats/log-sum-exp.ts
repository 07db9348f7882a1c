import { sum } from 'd3';

/** The log of the sum of probabilities that are given as logs, without underflow. */
export function logSumExp(values: number[]): number {
	const top = Math.max(...values);
	return top + Math.log(sum(values, (value) => Math.exp(value - top)));
}
