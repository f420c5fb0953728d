// The reranker's features as docs/models.md states them, with maps and full sorts.
const sum = (all, of = (x) => x) => [...all].reduce((total, one) => total + of(one), 0);
const mean = (all, of) => sum(all, of) / all.length;
const best = (scores, count) =>
  new Map([...scores].sort(([a, x], [b, y]) => y - x || a - b).slice(0, count));
const faded = (steps) => (steps < 12 ? 0.6 ** steps : 0);

function once(of) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, of(key)).get(key);
}

function coarse(count) {
  const bits = count.toString(2);
  return Number.parseInt(bits.slice(0, 4).padEnd(bits.length, '0'), 2);
}

/** `rows` have a user, an item, a rating and a time. `vectorOf` gives a user's vector, if they have one. */
export function plainFeatures(
  rows,
  { likedFrom, rowsPerUser, lastTime, horizon, vectorOf, firstTimeOf, rank },
) {
  const [longestUser, penalty] = [1000, Math.log(rowsPerUser / 25) / 6];
  const ofUser = once((user) => rows.filter((row) => row.user === user));
  const ofItem = once((item) => rows.filter((row) => row.item === item));
  const isLiked = ({ rating }) => rating >= likedFrom;
  const stepOf = once(
    (row) => new Set(ofUser(row.user).flatMap(({ time }) => (time > row.time ? [time] : []))).size,
  );

  const linksBy = (count, weightOf) =>
    once((item) => {
      const sums = new Map();
      for (const own of ofItem(item).filter(({ user }) => ofUser(user).length <= longestUser)) {
        for (const other of ofUser(own.user)) {
          const scale =
            (ofItem(item).length + 1) ** 0.6 * (coarse(ofItem(other.item).length) + 1) ** 0.3;
          const weight = other === own ? 0 : weightOf(own, other) / scale;
          if (weight > 0) sums.set(other.item, (sums.get(other.item) ?? 0) + weight);
        }
      }
      // Sums that differ only by rounding are ties.
      return best(
        [...sums].map(([key, value]) => [key, +value.toPrecision(12)]),
        count,
      );
    });
  const byChance = ({ user }) => Math.min(1, 2.5 / ofUser(user).length);
  const near = (earlier, later) => {
    if (Math.max(earlier.time, later.time) >= lastTime) return byChance(earlier);
    const gap = stepOf(earlier) - stepOf(later);
    return gap < 0 ? 0 : faded(Math.max(0, gap - 1));
  };
  const lateness = (row) => (row.time >= lastTime ? byChance(row) : faded(stepOf(row)));
  const links = {
    together: linksBy(200, ({ user }) => (ofUser(user).length + 1) ** -0.5),
    after: linksBy(100, near),
    before: linksBy(100, (own, other) => near(other, own)),
  };
  const strongest = (item) => [...best(links.together(item), 50)];
  const strongMass = (item) => 0.001 + sum(strongest(item), ([, weight]) => weight);

  const now = Math.max(...rows.map(({ time }) => time));
  const trend = (item, halfLife, timeOf = ({ time }) => time) =>
    sum(ofItem(item).filter(isLiked), (row) => 2 ** ((timeOf(row) - now) / (halfLife * horizon)));
  const firstTime = ({ user, item }) => firstTimeOf(user, item);
  const combined = (parts) =>
    Array.from({ length: rank }, (_, i) => sum(parts, ([factor, vector]) => factor * vector[i]));
  const itemVector = once((item) =>
    combined(
      ofItem(item)
        .filter(({ user }) => vectorOf(user))
        .map(({ user }) => [(ofItem(item).length + 3) ** -0.5, vectorOf(user)]),
    ),
  );
  const dot = (a, b, end) => sum(a.slice(0, end).keys(), (i) => a[i] * b[i]);

  function neighboursOf(user) {
    const sums = new Map();
    for (const { item } of ofUser(user)) {
      for (const { user: other } of ofItem(item)) {
        if (other === user || ofUser(other).length > longestUser) continue;
        const scale = (ofItem(item).length + 1) * (ofUser(other).length + 1);
        sums.set(other, (sums.get(other) ?? 0) + scale ** -0.5);
      }
    }
    const all = [
      ...best(
        [...sums].map(([key, value]) => [key, +value.toPrecision(12)]),
        200,
      ),
    ];
    const [nearest, floor] = [all[0][1], all.length < 200 ? 0 : 0.8 * all.at(-1)[1]];
    return { nearest, weights: all.map(([v, s]) => [v, (s - floor) / (nearest - floor)]) };
  }

  return (user, candidates) => {
    const history = ofUser(user);
    const owns = (item) => history.some((row) => row.item === item);
    const { nearest, weights } = neighboursOf(user);
    const linked = (kind, factorOf, of = (w) => w) =>
      once((item) =>
        sum(history, (row) => {
          const weight = links[kind](row.item).get(item);
          return weight === undefined ? 0 : factorOf(row) * of(weight);
        }),
      );
    const voted = (of) =>
      once((item) =>
        sum(weights, ([other, weight]) => {
          const row = ofUser(other).find((one) => one.item === item);
          return row ? of(weight, row) : 0;
        }),
      );
    const recently = (row) => faded(stepOf(row));
    const linkSum = linked('together', () => 1);

    const others = [...new Set(rows.map(({ item }) => item))].filter((item) => !owns(item));
    const [together, after] = [linked('together', recently), linked('after', recently)];
    const stages = [
      [1, voted((s) => s ** 2)],
      [1, linkSum],
      [2, (item) => together(item) + after(item)],
    ].map(([share, of]) => [share / Math.max(...others.map(of)), of]);
    const factorOf = once((item) => {
      const [raters, likes] = [ofItem(item).length, ofItem(item).filter(isLiked).length];
      const lately = Math.sqrt((trend(item, 0.5) + 0.1) / (likes + 1));
      return ((raters + 1) ** -penalty * lately * (likes + 0.1)) / (raters + 0.1);
    });
    const first = once((item) => factorOf(item) * sum(stages, ([scale, of]) => scale * of(item)));
    const voters = [
      ...best(
        others.map((item) => [item, first(item)]),
        30,
      ),
    ];
    const second = once(
      (item) =>
        factorOf(item) * sum(voters, ([i, vote]) => vote * (links.together(i).get(item) ?? 0)),
    );
    const share =
      (Math.max(0, 1 - history.length / 12) * voters[0][1]) / Math.max(...others.map(second));
    const votes = (item) => (owns(item) ? 0 : first(item) + share * second(item));

    const yardstick = (of) => mean(candidates.slice(0, 20), of);
    const level = (of) => () => Math.log(yardstick(of) + 0.001);
    const relative = (of) => {
      const usual = yardstick(of);
      return (item) => Math.log((usual > 0 ? of(item) / usual : 0) + 0.1);
    };
    const following = (of) => (item) =>
      sum(strongest(item), ([other, weight]) => weight * of(other)) / strongMass(item);
    const unit = (item) => itemVector(item).map((x, _, all) => x / (Math.hypot(...all) || 1));
    const step = (parts) =>
      parts.map(([a, vector]) => [
        a / (Math.max(0, dot(combined(parts), vector, rank)) + 3 * a),
        vector,
      ]);
    const taste = combined(step(step(history.map((row) => [1, unit(row.item)]))));
    /** The tests' vectors have 32 numbers, and a band has at least 4. */
    const eachBand = (name, upTo) =>
      Object.fromEntries([4, 8, 16, 32].map((end, band) => [name + band, upTo(end)]));
    const lengthOf = (vector, end) => Math.sqrt(dot(vector, vector, end));
    const cosines = eachBand('cosine', (end) => (item) => {
      const [own, other] = [taste, itemVector(item)];
      return dot(own, other, end) / (lengthOf(own, end) * lengthOf(other, end) || 1);
    });
    const cohesion = mean(history, ({ item }) => linkSum(item)) + 0.001;
    const squareSum = linked(
      'together',
      () => 1,
      (w) => w * w,
    );
    const last = (row) => +(stepOf(row) === 0);
    const latest = Math.max(...history.map(({ time }) => time));
    const logRaters = (item) => Math.log(ofItem(item).length);

    const groups = {
      basics: {
        place: (item) => Math.log(candidates.indexOf(item) + 1),
        raters: logRaters,
        userItems: () => Math.log(history.length),
        userRaters: () => mean(history, ({ item }) => logRaters(item)),
      },
      similarItems: {
        sum: relative(linkSum),
        norm: relative((item) => Math.sqrt(squareSum(item))),
        count: relative(
          linked(
            'together',
            () => 1,
            () => 1,
          ),
        ),
        lone: relative(linked('together', ({ item }) => 1 / (0.3 + linkSum(item) / cohesion))),
        userSum: level(linkSum),
        userCohesion: () => Math.log(cohesion),
      },
      similarUsers: {
        squares: relative(voted((s) => s ** 2)),
        fourths: relative(voted((s) => s ** 4)),
        damped: relative(voted((s, row) => s / Math.sqrt(ofUser(row.user).length + 1))),
        count: relative(voted(() => 1)),
        userSquares: level(voted((s) => s ** 2)),
        userNearest: () => Math.log(nearest + 0.001),
      },
      ownLinks: {
        owned: relative(following((item) => +owns(item))),
        linked: relative(following(linkSum)),
        voted: relative(following(votes)),
        userOwned: level(following((item) => +owns(item))),
      },
      itemTraits: {
        mass: (item) => Math.log(0.001 + sum(links.together(item).values())),
        strongMass: (item) => Math.log(strongMass(item)),
        strongest: (item) => Math.log(Math.max(0.001, ...links.together(item).values())),
        linkedSize: following((item) => Math.log(coarse(ofItem(item).length))),
        raterSize: (item) => mean(ofItem(item), (row) => Math.log(ofUser(row.user).length)),
      },
      lowRank: {
        ...cosines,
        ...eachBand('product', (end) =>
          relative((item) => Math.max(0, dot(taste, itemVector(item), end))),
        ),
        ...eachBand('length', (end) => (item) => {
          const whole = lengthOf(itemVector(item), rank) + 1e-4;
          return end < rank ? lengthOf(itemVector(item), end) / whole : Math.log(whole);
        }),
      },
      ratings: {
        share: (item) =>
          Math.log((ofItem(item).filter(isLiked).length + 0.5) / (ofItem(item).length + 1)),
        links: relative(linked('together', (row) => +isLiked(row))),
        squares: relative(voted((s, row) => s ** 2 * +isLiked(row))),
        userShare: () => mean(history, (row) => +isLiked(row)),
      },
      order: {
        ...Object.fromEntries(
          Object.keys(links).flatMap((kind) => [
            [`${kind}Last`, relative(linked(kind, last))],
            [`${kind}Recent`, relative(linked(kind, recently))],
          ]),
        ),
        lateness: (item) =>
          Math.log((0.3 + sum(ofItem(item), lateness)) / (ofItem(item).length + 1)),
        userAfter: level(linked('after', last)),
      },
      dates: {
        trend: (item) => Math.log(trend(item, 0.5) + 0.1),
        short: (item) => Math.log(trend(item, 0.1, firstTime) + 0.3),
        medium: (item) => Math.log(trend(item, 0.5, firstTime) + 0.3),
        long: (item) => Math.log(trend(item, 2, firstTime) + 0.3),
        links: relative(linked('together', ({ time }) => 2 ** ((time - latest) / (2 * horizon)))),
        userIdle: () => Math.log(Math.min(4, (now - latest) / horizon) + 0.1),
      },
    };
    return {
      byVotes: others.filter((item) => votes(item) > 0).sort((a, b) => votes(b) - votes(a)),
      featureOf(name, item) {
        const [group, own] = name.split('.');
        return groups[group][own](item);
      },
    };
  };
}
