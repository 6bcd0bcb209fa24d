import { reportTableSchema } from '../../contract';
import { quizResults, report, reportCsv, type Room, type Workshops } from '../../workshop';
import type { Context } from '../context';

function fileName({ code, createdAt }: Room, ending: string): string {
  return `workshop-${new Date(createdAt).toISOString().slice(0, 10)}-${code}${ending}`;
}

export function reportRoutes({ route }: Context, workshops: Workshops): void {
  route('GET /workshops/:id/quizzes', ({ params }) => quizResults(workshops, workshops.rooms.get(params.id)));

  route('GET /workshops/:id/report', ({ response, params }) => {
    const room = workshops.rooms.get(params.id);
    const whole = report(workshops, room);
    response.attachment(fileName(room, '.json'));
    return whole;
  });

  route('GET /workshops/:id/report/:table.csv', ({ response, params }) => {
    const room = workshops.rooms.get(params.id);
    const table = reportTableSchema.parse(params.table);
    response.attachment(fileName(room, `-${table}.csv`)).send(reportCsv(report(workshops, room), table));
  });
}
