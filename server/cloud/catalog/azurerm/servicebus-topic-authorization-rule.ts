import { PlanError, resource } from '../../definition';
import { text } from '../../values';
import { accessKeys } from './servicebus-namespace';
import { inTopic } from './servicebus-topic';

export const servicebusTopicAuthorizationRule = resource('azurerm_servicebus_topic_authorization_rule', {
  id: ({ topic_id: topic, name }) => `${text(topic)}/authorizationRules/${text(name)}`,
  computed({ topic_id: topicId, name }, { dice }) {
    const [, namespace = '', topic] = /\/namespaces\/([^/]+)\/topics\/(.+)$/i.exec(text(topicId)) ?? [];
    return accessKeys('', namespace, text(name), dice, topic);
  },
  references: { topic_id: inTopic },
  plan({ listen, send, manage }) {
    if (!listen && !send && !manage)
      throw new PlanError('Set at least one of listen, send and manage to true.');
    if (manage === true && !(listen && send))
      throw new PlanError('manage needs both listen and send to be true.');
    return {};
  },
});
