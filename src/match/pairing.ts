/** A one-to-one pairing that stays maximal as it grows: earlier pairs move aside to make room. */
export class Pairing<Item> {
  private readonly holders = new Map<Item, readonly Item[]>();

  /** Pairs one more seeker with one of the items that it accepts. False, with no change, when it cannot. */
  add(accepted: readonly Item[]): boolean {
    return this.place(accepted, new Set());
  }

  isTaken(item: Item): boolean {
    return this.holders.has(item);
  }

  private place(accepted: readonly Item[], tried: Set<Item>): boolean {
    const free = accepted.filter((item) => !this.holders.has(item));
    for (const item of free.length > 0 ? free : accepted) {
      if (tried.has(item)) continue;
      tried.add(item);
      const holder = this.holders.get(item);
      if (!holder || this.place(holder, tried)) {
        this.holders.set(item, accepted);
        return true;
      }
    }
    return false;
  }
}
