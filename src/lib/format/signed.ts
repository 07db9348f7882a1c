/** With a sign, unless it rounds to zero. */
export function signed(value: number, digits = 2): string {
	const size = Math.abs(value).toFixed(digits);
	return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}
