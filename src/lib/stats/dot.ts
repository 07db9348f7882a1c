export function dot(u: ArrayLike<number>, v: ArrayLike<number>): number {
	let sum = 0;
	for (let i = 0; i < u.length; i++) sum += u[i] * v[i];
	return sum;
}
