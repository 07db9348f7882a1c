/** Every test in the product is at the 5% level, which goes with its 95% intervals. */
export function rulesOutChance(p: number): boolean {
	return p <= 0.05;
}
