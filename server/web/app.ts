import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import rateLimit from '@fastify/rate-limit';
import view from '@fastify/view';
import { Eta } from 'eta';
import Fastify, { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import { packagePath } from '../paths.ts';
import { Play, type PlayOptions } from '../play/play.ts';
import { GAMES } from '../rules/games.ts';
import { serveAssets } from './assets.ts';
import { fieldError, parseForm } from './fields.ts';
import { addGuards, refuseAddress } from './guards.ts';
import { type Limits, makeLimits } from './limits.ts';
import { HttpProblem } from './problems.ts';
import { showError } from './replies.ts';
import { historyRoutes } from './routes/history.ts';
import { learnRoutes } from './routes/learn.ts';
import { playRoutes } from './routes/play.ts';
import { playerRoutes } from './routes/player.ts';
import { positionRoutes } from './routes/position.ts';
import { recordRoutes } from './routes/records.ts';
import { reviewRoutes } from './routes/review.ts';
import { addSessions } from './session.ts';

declare module 'fastify' {
  interface FastifyInstance {
    play: Play;
    limits: Limits;
    /** BASE_PATH: empty, or a prefix with no slash at its end. */
    base: string;
  }
}

export interface AppOptions extends PlayOptions {
  readonly basePath: string;
  readonly trustProxy: readonly string[];
  readonly rateLimit: number;
  readonly logger: FastifyServerOptions['logger'];
}

const FORM_BYTES = 16 * 1024;
const ROUTES = [
  playRoutes,
  historyRoutes,
  reviewRoutes,
  recordRoutes,
  positionRoutes,
  learnRoutes,
  playerRoutes,
];

async function addPlugins(app: FastifyInstance): Promise<void> {
  const assets = serveAssets(app, app.base);
  app.removeAllContentTypeParsers();
  await app.register(formbody, { parser: parseForm });
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    globalDecompression: false,
    syncThreshold: 64 * 1024,
    brotliOptions: {
      params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 16 },
    },
  });
  await app.register(view, {
    engine: { eta: new Eta({ autoTrim: false, rmWhitespace: true }) },
    root: packagePath('views'),
    production: true,
    defaultContext: { base: app.base, assets, games: GAMES },
  });
}

/** Builds the whole site without listening, so that tests can inject requests. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    logger: options.logger,
    logController: new LogController({
      disableRequestLogging: () => !['debug', 'trace'].includes(app.log.level),
    }),
    trustProxy: options.trustProxy.length > 0 && [...options.trustProxy],
    bodyLimit: FORM_BYTES,
    requestTimeout: 60_000,
    return503OnClosing: false,
    routerOptions: { querystringParser: parseForm },
    ajv: { customOptions: { coerceTypes: false, verbose: true } },
    frameworkErrors: refuseAddress,
    schemaErrorFormatter: fieldError,
  }) as FastifyInstance;
  app.decorate('base', options.basePath);
  app.decorate('play', new Play(options, (level, message) => app.log[level](message)));
  app.addHook('onClose', () => app.play.close());
  addGuards(app);
  await addPlugins(app);
  app.decorate('limits', makeLimits(app, options.rateLimit));

  app.setErrorHandler(showError);
  app.setNotFoundHandler(() => {
    throw new HttpProblem(404, 'There is no page at this address.');
  });
  // A container's health check need not know BASE_PATH.
  for (const prefix of new Set(['', app.base])) {
    app.get(`${prefix}/healthz`, () => {
      app.play.store.check();
      return 'ok\n';
    });
  }
  await app.register(
    async (site) => {
      site.addHook('onRequest', site.limits.any);
      addSessions(site);
      for (const routes of ROUTES) await site.register(routes);
    },
    { prefix: app.base },
  );
  return app;
}
