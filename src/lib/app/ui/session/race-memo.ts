// How fast each backend ran a model's layers, so that the next start need not time them again.
import type { BackendRace } from '$lib/worker/protocol';
import { codeHash } from '../../results/ledger';
import { attempt } from '../saved/attempt';
import { browserMemos } from '../saved/memos';

/** A machine that was busy or saving its battery gets another trial after a week. */
const KEPT_MS = 7 * 24 * 3600_000;

const software = (): string => `${codeHash()} ${navigator.userAgent}`;

export function rememberRace(model: string, race: BackendRace, now: number = Date.now()): void {
	browserMemos.set(`backend times ${model}`, JSON.stringify({ race, software: software(), at: now }));
}

export function recallRace(model: string, now: number = Date.now()): BackendRace | undefined {
	const memo = attempt(() => JSON.parse(browserMemos.get(`backend times ${model}`) ?? 'null'));
	const current = memo?.software === software() && Math.abs(now - memo.at) < KEPT_MS;
	return current && [memo.race?.candidate, memo.race?.trusted].every(Number.isFinite) ? memo.race : undefined;
}
