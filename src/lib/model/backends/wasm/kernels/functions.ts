// What WebAssembly lacks for four floats at a time. Both are right to about six digits, which is float32's own limit.
import { bits, vector, vectorVariable, type Vector } from '../assembler/values';

/** Adding this rounds a float32 to a whole number, which its last bits then hold. 127 is the exponent's bias. */
const ROUNDER = 1.5 * 2 ** 23 + 127;
/** ln 2 as a sum, whose first term has so few bits that its multiples are exact. */
const LN2_START = 355 / 512;
/** Below this, e^x would be a subnormal number, with which processors are very slow. It is taken as 0. */
const SMALLEST_EXPONENT = -87;
/** Beyond this, e^x is infinite in float32. */
const LARGEST_EXPONENT = 89;
const TAYLOR = [1 / 720, 1 / 120, 1 / 24, 1 / 6, 1 / 2, 1, 1];

/** The coefficients start at the highest power. */
function polynomial(x: Vector, [first, ...rest]: number[]): Vector {
	return rest.reduce((value, coefficient) => value.timesPlus(x, coefficient), vector(first));
}

/** e^x = 2^n e^r, with a whole n and a small r. */
export function exp(exponent: Vector): Vector {
	const x = vectorVariable(exponent);
	const tooSmall = vectorVariable(x.below(SMALLEST_EXPONENT));
	x.set(x.andNot(tooSmall).atMost(LARGEST_EXPONENT));
	const rounded = vectorVariable(x.timesPlus(Math.LOG2E, ROUNDER));
	const n = vectorVariable(rounded.minus(ROUNDER));
	const r = vectorVariable(n.timesPlus(LN2_START - Math.LN2, n.timesPlus(-LN2_START, x)));
	return polynomial(r, TAYLOR).times(rounded.shiftedLeft(23)).andNot(tooSmall);
}

/** Formula 7.1.26 of Abramowitz and Stegun's Handbook of Mathematical Functions. */
export function erf(x: Vector): Vector {
	const t = vectorVariable(vector(1).over(x.absolute().timesPlus(0.3275911, 1)));
	const series = polynomial(t, [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592, 0]);
	const size = vector(1).minus(series.times(exp(x.times(x).negated())));
	return size.absolute().or(x.and(bits(2 ** 31)));
}
