/** P(T > t) for Student's t with a whole number of degrees of freedom. */
export function studentTail(t: number, df: number): number {
	if (t < 0) return 1 - studentTail(-t, df);
	const angle = Math.atan2(t, Math.sqrt(df));
	const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
	const odd = df % 2;
	// Abramowitz and Stegun 26.7.3 and 26.7.4: the terms below power df give P(|T| < t), and the whole series gives 1.
	let term = odd ? (2 / Math.PI) * sin * cos : sin;
	let inside = odd ? (2 / Math.PI) * angle : 0;
	let power = odd;
	const advance = (): void => {
		power += 2;
		term *= (cos * cos * (power - 1)) / power;
	};
	for (; power < df; advance()) inside += term;
	if (!(inside > 0.999)) return (1 - inside) / 2;
	// Far out, subtracting from 1 would lose every digit, so add up the rest of the series instead.
	let outside = 0;
	for (; outside + term > outside; advance()) outside += term;
	return outside / 2;
}

/** The t with 2.5% above it, which sets a two-sided 95% interval. */
export function studentCritical(df: number): number {
	let [low, high] = [1.9, 13];
	for (let step = 0; step < 50; step++) {
		const middle = (low + high) / 2;
		if (studentTail(middle, df) > 0.025) low = middle;
		else high = middle;
	}
	return high;
}
