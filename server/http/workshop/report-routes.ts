import { reportTableSchema } from '../../contract';
import { quizResults, report, reportCsv, type Room, type Workshops } from '../../workshop';
import type { Context } from '../context';

function fileName({ code, createdAt }: Room, ending: string): string {
  return `workshop-${new Date(createdAt).toISOString().slice(0, 10)}-${code}${ending}`;
}

export function reportRoutes({ api }: Context, workshops: Workshops): void {
  api.get('/workshops/:id/quizzes', ({ params }, response) => {
    response.json(quizResults(workshops, workshops.rooms.get(params.id)));
  });

  api.get('/workshops/:id/report', ({ params }, response) => {
    const room = workshops.rooms.get(params.id);
    response.attachment(fileName(room, '.json')).json(report(workshops, room));
  });

  api.get('/workshops/:id/report/:table.csv', ({ params }, response) => {
    const room = workshops.rooms.get(params.id);
    const table = reportTableSchema.parse(params.table);
    response.attachment(fileName(room, `-${table}.csv`)).send(reportCsv(report(workshops, room), table));
  });
}
