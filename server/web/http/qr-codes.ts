import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { renderSVG } from 'uqr';
import { hrefFor, LONGEST_QR_PATH, originOf } from './render.ts';

const querystring = Type.Object({
  path: Type.String({ pattern: '^/[!-~]*$', maxLength: LONGEST_QR_PATH }),
});

/** The QR code of one of this site's own addresses. */
export const qrRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get('/qr.svg', { schema: { querystring } }, async (request, reply) =>
    reply.type('image/svg+xml').send(
      renderSVG(originOf(request) + hrefFor(request)(request.query.path), {
        ecc: 'M',
        border: 4,
      }),
    ),
  );
};
