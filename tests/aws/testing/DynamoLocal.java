import com.amazonaws.services.dynamodbv2.local.server.LocalDynamoDBRequestHandler;
import com.amazonaws.services.dynamodbv2.local.server.LocalDynamoDBServerHandler;
import java.net.InetSocketAddress;
import org.eclipse.jetty.server.Server;

/**
 * Serves DynamoDB Local's own handler on a free loopback port. The jar's launcher would listen on every
 * interface, and is the only part of it that sends telemetry.
 */
public class DynamoLocal {
  public static void main(String[] args) throws Exception {
    boolean inMemory = true, sharedDb = false, delayStatuses = false;
    var engine = new LocalDynamoDBRequestHandler(0, inMemory, null, sharedDb, delayStatuses);
    var server = new Server(new InetSocketAddress("127.0.0.1", 0));
    server.setHandler(new LocalDynamoDBServerHandler(engine, null));
    server.start();
    System.out.println("Ready on port " + server.getURI().getPort());
    // The input ends when the parent does, even if that is killed.
    System.in.readAllBytes();
    System.exit(0);
  }
}
