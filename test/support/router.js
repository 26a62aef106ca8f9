/** Every route that the app has, read from its router, so that a new one cannot be missed. */
export function routesOf(app) {
  const parents = [];
  return app
    .printRoutes({ commonPrefix: false })
    .split('\n')
    .flatMap((line) => {
      const [, indent, part, methods] = /^(.*?)[├└]── (\S+) \((.*)\)/.exec(line) ?? [];
      if (!part) return [];
      parents.splice(indent.length / 4, Infinity, part);
      return methods.split(', ').map((method) => ({ method, url: parents.join('') }));
    });
}
