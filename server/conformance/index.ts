export { timeRealAwsPlan } from './real-plan-time';
