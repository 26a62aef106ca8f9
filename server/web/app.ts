import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import { openServices, type ServiceOptions, type Services } from '../services/services.ts';
import { LANGUAGES, type Languages } from '../words/languages.ts';
import { classroomRoutes } from './classroom/routes.ts';
import { courseRoutes } from './course/routes.ts';
import { notFound, refuseAddress, showError } from './errors.ts';
import { playerRoutes } from './explorer/routes.ts';
import { detailRoutes } from './games/detail-routes.ts';
import { exportRoutes } from './games/export-routes.ts';
import { importRoutes } from './games/import-routes.ts';
import { historyRoutes } from './games/routes.ts';
import { serveAssets } from './http/assets.ts';
import { CONNECTION_LIMITS, refuseUnread, requireProgress } from './http/connections.ts';
import { fieldError, parseForm } from './http/fields.ts';
import { addGuards } from './http/guards.ts';
import { addLanguages } from './http/language.ts';
import { type Limits, makeLimits } from './http/limits.ts';
import { FORM_BYTES } from './http/problems.ts';
import { qrRoutes } from './http/qr-codes.ts';
import { redirectRefusedForms } from './http/refused-forms.ts';
import { addSessions, identify } from './http/session.ts';
import { addSiteFiles } from './http/site-files.ts';
import { addTemplates } from './http/templates.ts';
import { learnRoutes } from './learn/routes.ts';
import { unitRoutes } from './learn/unit-routes.ts';
import { choiceRoutes } from './play/choice-routes.ts';
import { playRoutes } from './play/routes.ts';
import { mistakeRoutes } from './puzzles/mistake-routes.ts';
import { puzzleRoutes } from './puzzles/routes.ts';
import { setRoutes } from './puzzles/set-routes.ts';
import { analysisRoutes } from './study/analysis-routes.ts';
import { studyRoutes } from './study/routes.ts';
import { shareRoutes } from './study/share-routes.ts';
import { roomRoutes } from './tournaments/room-routes.ts';
import { tournamentRoutes } from './tournaments/routes.ts';
import { startRoutes } from './tournaments/start-routes.ts';
import { optionRoutes } from './you/option-routes.ts';
import { youRoutes } from './you/routes.ts';

declare module 'fastify' {
  interface FastifyInstance {
    services: Services;
    limits: Limits;
    /** BASE_PATH: empty, or a prefix with no slash at its end. */
    base: string;
  }
}

export interface AppOptions extends ServiceOptions {
  readonly basePath: string;
  readonly trustProxy: readonly string[];
  readonly rateLimit: number;
  readonly logger: FastifyServerOptions['logger'];
  readonly languages?: Languages;
}

/** TypeBox writes sound schemas, and forms are small, so neither step would repay its time at the start. */
const QUICK_COMPILING = { validateSchema: false, code: { optimize: false } };

const ROUTES = [
  playRoutes,
  choiceRoutes,
  studyRoutes,
  analysisRoutes,
  shareRoutes,
  playerRoutes,
  classroomRoutes,
  qrRoutes,
  setRoutes,
  puzzleRoutes,
  mistakeRoutes,
  learnRoutes,
  unitRoutes,
  courseRoutes,
  startRoutes,
  tournamentRoutes,
  roomRoutes,
  historyRoutes,
  detailRoutes,
  importRoutes,
  exportRoutes,
  youRoutes,
  optionRoutes,
];

async function addPlugins(app: FastifyInstance): Promise<void> {
  app.removeAllContentTypeParsers();
  await app.register(formbody, { parser: parseForm });
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  await serveAssets(app);
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    globalDecompression: false,
    syncThreshold: 64 * 1024,
    brotliOptions: {
      params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 16 },
    },
  });
  await addTemplates(app);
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
    ...CONNECTION_LIMITS,
    clientErrorHandler: refuseUnread,
    return503OnClosing: false,
    routerOptions: { querystringParser: parseForm, ignoreTrailingSlash: true },
    ajv: { customOptions: { coerceTypes: false, verbose: true, ...QUICK_COMPILING } },
    frameworkErrors: refuseAddress,
    schemaErrorFormatter: fieldError,
  }) as FastifyInstance;
  app.decorate('base', options.basePath);
  app.decorate(
    'services',
    openServices(options, (level, message) => app.log[level](message)),
  );
  app.decorateRequest('visitor');
  app.addHook('onClose', () => app.services.close());
  requireProgress(app);
  await addGuards(app);
  await addPlugins(app);
  await addLanguages(app, options.languages ?? LANGUAGES);
  app.decorate('limits', makeLimits(app, options.rateLimit));

  app.setErrorHandler(showError);
  app.setNotFoundHandler((request, reply) => {
    identify(request);
    return notFound(request, reply);
  });
  addSiteFiles(app);
  await app.register(
    async (site) => {
      site.addHook('onRequest', site.limits.any);
      addSessions(site);
      redirectRefusedForms(site);
      for (const routes of ROUTES) await site.register(routes);
    },
    { prefix: app.base },
  );
  return app;
}
