package dev.madang.state;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has every client predict an actor, and not only its owner's. Use it where players hit or push each other, as in a
 * fighting or a sports game. A hit then shows at once, and is taken back if the server disagrees.
 *
 * <ul>
 *   <li>On a <b>pawn</b>, it shares the pawn's inputs. Its {@code control}, its ticks and its abilities run on every
 *       client that has it, and so do the other predicted actors of its player, such as those that it spawns. Until an
 *       input arrives, a client goes on with the last one that was held.
 *   <li>On the game's <b>rules</b>, it does so for the whole world: every actor and component that is not {@link
 *       ServerOnly} runs on every client. Each state field of each of them must then be {@link Replicated} or {@link
 *       ServerOnly}.
 *   <li>On any other actor, it acts as {@link Predicted} for all clients, whoever owns the actor.
 * </ul>
 *
 * <p><b>Such a pawn's inputs are no secret.</b> Every client that has it gets them, a few ticks before they run, along with
 * its random stream, its sequences, its abilities and effects, and its {@link Audience#PREDICTOR} fields. Its {@link
 * Audience#OWNER} fields and attributes, its {@link ServerOnly} fields and the world's secret random stream still reach no
 * other client. They keep their defaults there, so what depends on them is guessed wrongly and corrected.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface PredictedByAll {}
