// A small HTTP service: node service.js shop.model [PORT]
//   GET    /users/ID/recommendations?top=5      GET /baskets?item=ID&item=ID
//   GET    /users/ID/ratings/ITEM               the prediction and its reasons
//   PUT    /users/ID/ratings/ITEM?rating=4      DELETE /users/ID
// It has no login, so it listens on this machine only. It saves the changes when it is stopped.
import { createServer } from 'node:http';
import { InputError, loadModel, saveModel } from 'sparsecf';

const [path, port = 8080] = process.argv.slice(2);
const model = await loadModel(path);

function answer(method, { pathname, searchParams: query }) {
  const [, root, user, part, item] = pathname.split('/').map(decodeURIComponent);
  const top = Number(query.get('top') ?? 10);
  switch ([method, root, part].join(' ').trim()) {
    case 'GET baskets':
      return model.recommend({ basket: query.getAll('item') }, { top });
    case 'GET users recommendations':
      return model.recommend(user, { top });
    case 'GET users ratings':
      return model.explain(user, item);
    case 'PUT users ratings':
      model.rate(user, item, query.get('rating') ? Number(query.get('rating')) : undefined);
      return { rated: true };
    case 'DELETE users':
      return { forgotten: model.forget(user) };
  }
}

const server = createServer((request, response) => {
  const send = (status, body) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  try {
    const body = answer(request.method, new URL(request.url, 'http://localhost'));
    send(body ? 200 : 404, body ?? { error: 'no such route' });
  } catch (error) {
    send(error instanceof InputError || error instanceof URIError ? 400 : 500, {
      error: error.message,
    });
  }
});
server.listen(port, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => server.close(() => saveModel(model, path)));
}
